# LibTorch keeps the layout of its wheels under lib/rootscope: its own run paths count on that, and the CUDA libraries
# can then be unpacked beside it.
set(private lib/rootscope)
set(documents share/doc/rootscope)
set(id org.rootscope.Rootscope)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME runtime)

set_target_properties(rootscope PROPERTIES INSTALL_RPATH "$ORIGIN/../${private}")
set_target_properties(rootscope_engine PROPERTIES INSTALL_RPATH "$ORIGIN;$ORIGIN/torch/lib" EXPORT_NAME Engine)
install(TARGETS rootscope DESTINATION bin)
install(TARGETS rootscope_engine EXPORT Rootscope
    LIBRARY DESTINATION ${private}
    FILE_SET HEADERS DESTINATION include/rootscope COMPONENT development)
install(FILES "${LibTorch_CPU_LIBRARY}" "${LibTorch_C10_LIBRARY}" "${LibTorch_OPENMP_LIBRARY}" DESTINATION ${private}/torch/lib)
install(FILES "${OnnxRuntime_LIBRARY}" DESTINATION ${private} RENAME libonnxruntime.so.1)
if(TARGET rootscope_cuda)
    set_target_properties(rootscope_cuda PROPERTIES INSTALL_RPATH "$ORIGIN/torch/lib;$ORIGIN/nvidia/cu13/lib")
    install(TARGETS rootscope_cuda DESTINATION ${private})
endif()
set(wheels "${LibTorch_INCLUDE_DIR}/../..")
install(FILES "${wheels}/nvidia/cu13/lib/libcudart.so.13" "${wheels}/nvidia/cu13/lib/libcupti.so.13"
    DESTINATION ${private}/nvidia/cu13/lib OPTIONAL)
install(PROGRAMS rootscope-fetch-cuda DESTINATION bin)
install(FILES setup/functions.sh setup/libtorch.txt setup/cuda.txt DESTINATION share/rootscope/setup)
install(DIRECTORY "${PROJECT_BINARY_DIR}/share/rootscope" DESTINATION share)

install(FILES desktop/${id}.desktop DESTINATION share/applications)
install(FILES desktop/${id}.metainfo.xml DESTINATION share/metainfo)
install(FILES desktop/${id}.xml DESTINATION share/mime/packages)
install(FILES ../resources/icons/rootscope.svg DESTINATION share/icons/hicolor/scalable/apps RENAME ${id}.svg)

add_custom_command(OUTPUT rootscope.1.gz rootscope.bash
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/write-help-files" "$<TARGET_FILE:rootscope>" .
    COMMAND gzip -9nf rootscope.1
    DEPENDS rootscope write-help-files VERBATIM)
add_custom_target(help-files ALL DEPENDS rootscope.1.gz rootscope.bash)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/rootscope.1.gz" DESTINATION share/man/man1)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/rootscope.bash" DESTINATION share/bash-completion/completions RENAME rootscope)

install(FILES ../README.md ../CHANGELOG.md ../CITATION.cff ../LICENSE NOTICES.md DESTINATION ${documents})
install(FILES NOTICES.md DESTINATION ${documents} RENAME copyright)
install(DIRECTORY ../docs DESTINATION ${documents})
foreach(wheel torch nvidia_cuda_runtime timm)
    file(GLOB texts "${wheels}/${wheel}-*.dist-info/licenses/*" "${ROOTSCOPE_DATA_DIR}/${wheel}-*.dist-info/licenses/*")
    string(REGEX REPLACE "_.*" "" maker ${wheel})
    install(FILES ${texts} DESTINATION ${documents}/licenses/${maker})
endforeach()

install(FILES "${ROOTSCOPE_DATA_DIR}/onnxruntime/LICENSE" "${ROOTSCOPE_DATA_DIR}/onnxruntime/ThirdPartyNotices.txt"
    DESTINATION ${documents}/licenses/onnxruntime OPTIONAL)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(RootscopeConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT Rootscope FILE RootscopeConfig.cmake NAMESPACE Rootscope:: DESTINATION lib/cmake/Rootscope COMPONENT development)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/RootscopeConfigVersion.cmake" DESTINATION lib/cmake/Rootscope COMPONENT development)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME rootscope)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_CONTACT "The Rootscope maintainers <maintainers@rootscope.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "see what square-root normalisation does to a network's features")
set(CPACK_PACKAGE_DESCRIPTION "Heatmaps, singular spectra, convergence and predictions for research and
teaching on second-order pooling, with figures that are ready for a paper.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${CMAKE_CURRENT_SOURCE_DIR}/debian/prerm")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, fonts-dejavu-core, fonts-liberation2, qt6-image-formats-plugins, qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, fonts-wqy-microhei, qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3-pip, unzip")
include(CPack)

# The Python package compiles this against its user's PyTorch. It is a target here so that the linter sees it.
add_library(rootscope_operators OBJECT EXCLUDE_FROM_ALL python/rootscope/operators.cpp)
target_link_libraries(rootscope_operators PRIVATE LibTorch::LibTorch)
target_compile_definitions(rootscope_operators PRIVATE ROOTSCOPE_FORMULAS=true)
set_target_properties(rootscope_operators PROPERTIES UNITY_BUILD OFF)
