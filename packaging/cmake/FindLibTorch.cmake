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

# LibTorch::Cuda, where the CUDA half and the run-time library's headers are at hand: from the wheels, or the toolkit.
set(cuda_hints "${LibTorch_INCLUDE_DIR}/../../nvidia/cu13" ENV CUDA_HOME /usr/local/cuda)
find_library(LibTorch_CUDA_LIBRARY torch_cuda)
find_library(LibTorch_C10_CUDA_LIBRARY c10_cuda)
find_library(LibTorch_CUDART_LIBRARY libcudart.so.13 HINTS ${cuda_hints} PATH_SUFFIXES lib lib64)
find_path(LibTorch_CUDA_INCLUDE_DIR crt/host_config.h HINTS ${cuda_hints} PATH_SUFFIXES include)
if(LibTorch_FOUND AND LibTorch_CUDA_LIBRARY AND LibTorch_CUDART_LIBRARY AND LibTorch_CUDA_INCLUDE_DIR
   AND NOT TARGET LibTorch::Cuda)
    add_library(LibTorch::Cuda INTERFACE IMPORTED)
    target_include_directories(LibTorch::Cuda INTERFACE "${LibTorch_CUDA_INCLUDE_DIR}")
    target_link_libraries(LibTorch::Cuda INTERFACE
        "${LibTorch_CUDA_LIBRARY}" "${LibTorch_C10_CUDA_LIBRARY}" "${LibTorch_CUDART_LIBRARY}" LibTorch::LibTorch)
endif()
