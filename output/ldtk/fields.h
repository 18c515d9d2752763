// The custom fields of LDtk's levels and entities, with the values that LDtk itself would write.
#pragma once

#include <string>

#include "output/json.h"

namespace roomsmith {

// Whether a field's definition can hold a "String", "Bool", "Float" or "Array<String>".
bool field_holds(const JsonDocument& field, const std::string& type);

// Returns a JSON room's tags, encoded for a field. It is empty unless they are a list of strings.
JsonDocument tags_for_field(const JsonDocument& room);

class LdtkFieldInstanceBuilder {
 public:
  // `fields` holds the field definitions of levels, or of one kind of entity. `definitions` is the
  // project's `defs`. `values` holds our values by identifier, and other fields keep their
  // defaults.
  LdtkFieldInstanceBuilder(const JsonDocument& fields, const JsonDocument& definitions,
                           JsonDocument values)
      : fields_(fields), definitions_(definitions), values_(std::move(values)) {}

  JsonDocument instances() const;
  // Return the tile and the color that the fields give an entity, or null if they give none.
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
