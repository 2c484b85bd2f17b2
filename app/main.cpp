#include "app/commands/commands.h"

int main(int argc, char** argv) {
    return rootscope::runProgram(argc, argv);
}
