# Torch's headers clash with Qt's `slots` macro, so no file includes both: the parts that see Qt are a target of their own.
function(use_torch_headers target)
    target_link_libraries(${target} PRIVATE LibTorch::LibTorch)
    target_compile_options(${target} PRIVATE -fno-trapping-math) # Loops with a choice in them then vectorise.
    if(target STREQUAL "rootscope_numerics")
        target_precompile_headers(${target} PRIVATE <ATen/ATen.h> <ATen/Parallel.h>)
    else()
        target_precompile_headers(${target} REUSE_FROM rootscope_numerics)
    endif()
endfunction()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS core/*.cpp linalg/*.cpp pooling/*.cpp models/*.cpp training/*.cpp devices/*.cpp)
if(ROOTSCOPE_ENGINE_ONLY)
    list(FILTER sources EXCLUDE REGEX "/formula\\.cpp$")
else()
    list(FILTER sources EXCLUDE REGEX "/formula_absent\\.cpp$")
endif()
add_library(rootscope_numerics OBJECT ${sources})
use_torch_headers(rootscope_numerics)
target_link_libraries(rootscope_numerics PRIVATE ${muparser_LINK_LIBRARIES})
set_source_files_properties(devices/gpu.cpp PROPERTIES COMPILE_DEFINITIONS ROOTSCOPE_VERSION="${PROJECT_VERSION}")

# Whatever links the numerics takes one of these two as well.
add_library(rootscope_no_kernels OBJECT kernels/absent.cpp)
use_torch_headers(rootscope_no_kernels)
if(ROOTSCOPE_KERNELS)
    file(GLOB sources CONFIGURE_DEPENDS kernels/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/absent\\.cpp$")
    add_library(rootscope_kernels OBJECT ${sources})
    use_torch_headers(rootscope_kernels)
else()
    add_library(rootscope_kernels ALIAS rootscope_no_kernels)
endif()

# Loaded at run time beside LibTorch's CUDA half.
if(TARGET LibTorch::Cuda)
    add_library(rootscope_cuda MODULE cuda/module.cpp)
    target_link_libraries(rootscope_cuda PRIVATE LibTorch::Cuda)
    target_link_options(rootscope_cuda PRIVATE LINKER:--no-undefined)
    add_dependencies(rootscope_numerics rootscope_cuda)
else()
    message(WARNING "LibTorch's CUDA half or CUDA's headers were not found, so this build cannot use a GPU.")
endif()

if(ROOTSCOPE_ENGINE_ONLY)
    return()
endif()

include(ImageNetClasses)
write_imagenet_classes("${ROOTSCOPE_DATA_DIR}/timm/data/_info" "${CMAKE_CURRENT_BINARY_DIR}/imagenet_classes.h")

file(GLOB sources CONFIGURE_DEPENDS io/*.cpp)
add_library(rootscope_io OBJECT ${sources})
set_source_files_properties(io/torch_zip.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(rootscope_io SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(rootscope_io PRIVATE Qt6::Gui PkgConfig::curl opencv_imgproc PkgConfig::matio LibTorch::LibTorch
    PkgConfig::photo_formats PkgConfig::xxhash PkgConfig::zip OnnxRuntime::Headers)

file(GLOB sources CONFIGURE_DEPENDS analysis/*.cpp studies/*.cpp experiments/*.cpp)
add_library(rootscope_engine SHARED ${sources})
set_target_properties(rootscope_engine PROPERTIES DEFINE_SYMBOL "")
use_torch_headers(rootscope_engine)
target_link_libraries(rootscope_engine PRIVATE rootscope_io rootscope_numerics rootscope_kernels)
target_compile_features(rootscope_engine INTERFACE cxx_std_20)
# What other programs may include. These show neither Torch, Qt nor OpenCV.
target_sources(rootscope_engine PUBLIC FILE_SET HEADERS BASE_DIRS "${PROJECT_SOURCE_DIR}" FILES
    analysis/analysis.h analysis/analyzer.h analysis/request.h experiments/experiments.h experiments/survey.h
    core/arrangement.h core/array.h core/error.h core/percentile.h core/precision.h core/progress.h core/stopwatch.h
    core/tuning.h io/annotation.h io/catalog.h io/datasets.h io/photo.h linalg/polar.h linalg/spectrum.h pooling/gains.h pooling/methods.h
    pooling/normalization.h pooling/typed.h studies/studies.h training/schedule.h)
