# Torch's headers clash with Qt's `slots` macro, so no file includes both.
function(add_torch_library name)
    add_library(${name} STATIC ${ARGN})
    target_link_libraries(${name} PRIVATE LibTorch::LibTorch)
    use_torch_headers(${name})
endfunction()

function(use_torch_headers target)
    if(target STREQUAL "rootscope_numerics")
        target_precompile_headers(${target} PRIVATE <ATen/ATen.h> <ATen/Parallel.h>)
    else()
        target_precompile_headers(${target} REUSE_FROM rootscope_numerics)
    endif()
endfunction()

file(GLOB sources CONFIGURE_DEPENDS core/*.cpp linalg/*.cpp pooling/*.cpp models/*.cpp training/*.cpp)
add_torch_library(rootscope_numerics ${sources})

# Loaded at run time beside LibTorch's CUDA half. Without it, the GPU launches each kernel by itself.
if(TARGET LibTorch::Cuda)
    add_library(rootscope_cuda MODULE cuda/graph_recorder.cpp)
    target_link_libraries(rootscope_cuda PRIVATE LibTorch::Cuda)
    target_link_options(rootscope_cuda PRIVATE LINKER:--no-undefined)
    add_dependencies(rootscope_numerics rootscope_cuda)
else()
    message(WARNING "LibTorch's CUDA half or the CUDA headers were not found, so there will be no CUDA graphs.")
endif()

if(ROOTSCOPE_ENGINE_ONLY)
    return()
endif()

include(ImageNetClasses)
write_imagenet_classes("${ROOTSCOPE_DATA_DIR}/timm/data/_info" "${CMAKE_CURRENT_BINARY_DIR}/imagenet_classes.h")

file(GLOB sources CONFIGURE_DEPENDS io/*.cpp)
add_library(rootscope_io STATIC ${sources})
set_source_files_properties(io/torch_zip.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(rootscope_io SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(rootscope_io PRIVATE rootscope_numerics Qt6::Gui Qt6::Network opencv_imgproc opencv_dnn PkgConfig::matio LibTorch::LibTorch)

file(GLOB sources CONFIGURE_DEPENDS analysis/*.cpp)
add_torch_library(rootscope_engine ${sources})
target_link_libraries(rootscope_engine PUBLIC rootscope_io rootscope_numerics)
