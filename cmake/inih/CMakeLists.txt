# inih, from Debian's source package, for the systems that have no ready build of it.
cmake_minimum_required(VERSION 3.21)
project(inih LANGUAGES C)
add_library(inih STATIC ${INIH_SOURCE}/ini.c)
install(TARGETS inih DESTINATION lib)
install(FILES ${INIH_SOURCE}/ini.h DESTINATION include)
