#pragma once

#include "agent/guide_lesson.h"

namespace roomsmith::topdown {

GuideLesson solve_for_lesson(const Room& room, const GuideLessonRequest& request);

}  // namespace roomsmith::topdown
