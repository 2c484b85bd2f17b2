file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(rootscope_app STATIC ${sources})
set_target_properties(rootscope_app PROPERTIES AUTOMOC ON)
# The engine first, or LibTorch would bind to the slow BLAS that OpenCV brings in place of its own.
target_link_libraries(rootscope_app PUBLIC rootscope_engine rootscope_widgets PRIVATE Qt6::Network Qt6::Svg)
target_compile_definitions(rootscope_app PRIVATE ROOTSCOPE_VERSION="${PROJECT_VERSION}")
target_precompile_headers(rootscope_app PRIVATE <QtWidgets>)

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(rootscope_app icons PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${icons})

set(translations "${PROJECT_SOURCE_DIR}/translations/rootscope_fr.ts" "${PROJECT_SOURCE_DIR}/translations/rootscope_zh_CN.ts")
qt_add_translation(compiled ${translations} OPTIONS -silent)
qt_add_resources(rootscope_app translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
add_custom_target(update-translations
    COMMAND Qt6::lupdate -silent -no-obsolete -locations none app engine widgets -ts ${translations}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")

add_executable(rootscope main.cpp)
target_link_libraries(rootscope PRIVATE rootscope_app)

foreach(photo astronaut camera chelsea coffee)
    configure_file("${ROOTSCOPE_DATA_DIR}/skimage/data/${photo}.png" "${PROJECT_BINARY_DIR}/share/rootscope/${photo}.png" COPYONLY)
endforeach()
# The manual lies where it will be installed.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/doc/rootscope")
foreach(part README.md CHANGELOG.md docs)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${part}" "${PROJECT_BINARY_DIR}/share/doc/rootscope/${part}" SYMBOLIC)
endforeach()
