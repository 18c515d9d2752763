// The custom fields of LDtk's levels and entities, with the values that LDtk itself would write.
#pragma once

#include <string>

#include "output/json.h"

namespace roomsmith {

// Whether a field's definition can hold a "String", "Bool", "Float" or "Array<String>".
bool field_holds(const JsonDocument& field, const std::string& type);

// The tags of a JSON room, as a field can keep them. Empty unless they are a list of texts.
JsonDocument tags_for_field(const JsonDocument& room);

class LdtkFields {
 public:
  // `fields` are those of levels, or of one kind of entity. `definitions` is the project's `defs`.
  // `values` are ours, by identifier. The other fields keep their defaults.
  LdtkFields(const JsonDocument& fields, const JsonDocument& definitions, JsonDocument values)
      : fields_(fields), definitions_(definitions), values_(std::move(values)) {}

  JsonDocument instances() const;
  // What the fields make an entity look like, if anything.
  JsonDocument entity_tile() const;
  JsonDocument entity_color() const;

 private:
  JsonDocument instance_of(const JsonDocument& field) const;
  JsonDocument default_of(const JsonDocument& field) const;
  JsonDocument tile_of(const JsonDocument& field) const;
  JsonDocument default_enum_value(const JsonDocument& field) const;

  const JsonDocument& fields_;
  const JsonDocument& definitions_;
  JsonDocument values_;
};

}  // namespace roomsmith
