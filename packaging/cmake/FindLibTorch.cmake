# Finds LibTorch's CPU half, as LibTorch::LibTorch. Torch's own package would link the CUDA half as well, and ask for
# the CUDA toolkit; Rootscope loads that half at run time, so that one build serves machines with and without a GPU.
find_path(LibTorch_INCLUDE_DIR ATen/ATen.h)
find_library(LibTorch_CPU_LIBRARY torch_cpu)
find_library(LibTorch_C10_LIBRARY c10)
# Our loops must share one OpenMP run-time library with LibTorch's, which brings its own.
find_library(LibTorch_OPENMP_LIBRARY NAMES libgomp.so.1)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(LibTorch
    REQUIRED_VARS LibTorch_CPU_LIBRARY LibTorch_C10_LIBRARY LibTorch_OPENMP_LIBRARY LibTorch_INCLUDE_DIR)

if(LibTorch_FOUND AND NOT TARGET LibTorch::LibTorch)
    add_library(LibTorch::LibTorch INTERFACE IMPORTED)
    target_include_directories(LibTorch::LibTorch INTERFACE "${LibTorch_INCLUDE_DIR}")
    target_link_libraries(LibTorch::LibTorch
        INTERFACE "${LibTorch_CPU_LIBRARY}" "${LibTorch_C10_LIBRARY}" "${LibTorch_OPENMP_LIBRARY}" ${CMAKE_DL_LIBS})
    target_compile_options(LibTorch::LibTorch INTERFACE -fopenmp)
endif()
