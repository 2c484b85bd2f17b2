cmake_minimum_required(VERSION 3.25)
project(Rootscope VERSION 0.1.0 LANGUAGES CXX)

option(ROOTSCOPE_ENGINE_ONLY "Build only the numerics and networks, which need nothing but LibTorch" OFF)
set(ROOTSCOPE_DATA_DIR "" CACHE PATH "The folder that holds the skimage and timm packages' data files")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/rootscope")
set(CMAKE_BUILD_RPATH "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}")
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/packaging/cmake")

# Libraries and programs alike take -fPIC, so that they can share precompiled headers.
# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-fPIC -Wall -Wextra -Wno-missing-field-initializers -fno-math-errno -fno-semantic-interposition)
include_directories("${PROJECT_SOURCE_DIR}")

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE}")
endif()
find_program(MOLD mold)
if(MOLD)
    # Forked, it may still hold a program open when the build ends, and that program would not start.
    add_link_options(-fuse-ld=mold LINKER:--no-fork)
endif()

find_package(LibTorch REQUIRED)
if(NOT ROOTSCOPE_ENGINE_ONLY)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Network PrintSupport Svg Test LinguistTools)
    find_package(QCustomPlotQt6 REQUIRED)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(matio REQUIRED IMPORTED_TARGET matio)
    pkg_check_modules(deflate REQUIRED IMPORTED_TARGET libdeflate)
    pkg_check_modules(photo_formats REQUIRED IMPORTED_TARGET libtiff-4>=4.5 libheif>=1.13 libpng exiv2)
    pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash>=0.8)
    find_package(OpenCV REQUIRED COMPONENTS core imgproc dnn)
endif()

enable_testing()
add_subdirectory(engine)
if(NOT ROOTSCOPE_ENGINE_ONLY)
    add_subdirectory(widgets)
    add_subdirectory(app)
    add_subdirectory(packaging)
endif()
add_subdirectory(tests)
