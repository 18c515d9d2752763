# A project of its own that uses the library: installed, or with -DROOMSMITH_GIT=URL from its source.
cmake_minimum_required(VERSION 3.25)
project(make_room LANGUAGES C)

if(ROOMSMITH_GIT)
  include(FetchContent)
  FetchContent_Declare(roomsmith GIT_REPOSITORY ${ROOMSMITH_GIT} GIT_TAG origin/HEAD)
  FetchContent_MakeAvailable(roomsmith)
elseif(NOT TARGET roomsmith::roomsmith)
  find_package(roomsmith 1 REQUIRED)
endif()

add_executable(make_room make_room.c)
target_link_libraries(make_room PRIVATE roomsmith::roomsmith)

add_executable(make_room_static make_room.c)
target_link_libraries(make_room_static PRIVATE roomsmith::static)
