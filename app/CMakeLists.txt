file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(rootscope_app STATIC ${sources})
set_target_properties(rootscope_app PROPERTIES AUTOMOC ON)
target_link_libraries(rootscope_app PUBLIC rootscope_widgets rootscope_engine PRIVATE Qt6::Svg)
target_compile_definitions(rootscope_app PRIVATE ROOTSCOPE_VERSION="${PROJECT_VERSION}")
target_precompile_headers(rootscope_app PRIVATE <QtWidgets>)

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(rootscope_app icons PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${icons})

add_executable(rootscope main.cpp)
target_link_libraries(rootscope PRIVATE rootscope_app)

configure_file("${ROOTSCOPE_DATA_DIR}/skimage/data/chelsea.png" "${PROJECT_BINARY_DIR}/share/rootscope/chelsea.png" COPYONLY)
