#pragma once

#include "app/job.h"
#include "app/project.h"
#include "core/room.h"
#include "metrics/taste/answer.h"

namespace roomsmith::app {

struct TasteQuestion {
  size_t number = 0;  // from 1
  size_t total = 0;
  const Room& left;
  const Room& right;
};

// Asks the designer which room they prefer. Returns nothing if they want to stop.
using AskDesigner = std::function<std::optional<TasteChoice>(const TasteQuestion&)>;

struct TasteJobSummary {
  std::string summary;       // how well the fit agrees with the answers, and what it learned
  std::string answers_path;  // where the designer's answers are saved, if they gave any
};

// Returns true if the config names no answers or ratings, so that `fit_taste` will ask for some.
bool taste_needs_answers(const Project& project);

// Fits the score to the designer's opinions of the rooms in these files and folders, and writes it
// as a config. Each answer is saved at once beside that config, and a later call resumes.
TasteJobSummary fit_taste(const Project& project, const std::vector<std::string>& paths,
                          const OutputPath& config_file, Job& job, const AskDesigner& ask);

// Writes a page that asks the questions in a browser. Returns the number of questions.
size_t write_taste_page(const Project& project, const std::vector<std::string>& paths,
                        const OutputPath& page, Job& job);

}  // namespace roomsmith::app
