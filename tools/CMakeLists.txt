# Each NAME.cpp is a program that writes something the library embeds.
file(GLOB tools CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS tools)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  reckon_configure(${name} reckon_plate reckon_target)
endforeach()
