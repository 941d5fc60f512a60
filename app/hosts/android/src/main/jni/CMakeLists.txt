cmake_minimum_required(VERSION 3.22)
project(SandsweepSample LANGUAGES C CXX)

add_subdirectory(../../../../../.. sandsweep)
add_library(sandsweep_jni SHARED player_jni.c)
target_link_libraries(sandsweep_jni PRIVATE Sandsweep::runtime ${CMAKE_DL_LIBS})
sandsweep_ship_alone(sandsweep_jni "Java_*")
