// Deleted rooms wait in a hidden folder, with a subfolder for each time that some were deleted.
#pragma once

#include "app/studio/room_marks.h"

namespace roomsmith::app {

// Throws, and deletes nothing, if a room shares its file with others.
void move_to_trash(const std::vector<std::string>& labels, const StudioFolder& folder,
                   RoomIndex& index, RoomMarks& marks, const StudioGame& game);

// Returns how many rooms were deleted last, and can be brought back.
size_t rooms_last_deleted(const StudioFolder& folder);
// Brings those back with their likes. One whose name has been taken since gets another.
void restore_last_deleted(const StudioFolder& folder, RoomIndex& index, RoomMarks& marks,
                          const StudioGame& game);

}  // namespace roomsmith::app
