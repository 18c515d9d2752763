// The custom fields of LDtk's levels and entities, with the values that LDtk itself would write.
#pragma once

#include <string>

#include "output/json.h"

namespace roomsmith {

// Whether a field's definition can hold a "String", "Bool", "Float" or "Array<String>".
bool field_holds(const Document& field, const std::string& type);

// The tags of a JSON room, as a field can keep them. Empty unless they are a list of texts.
Document tags_for_field(const Document& room);

class LdtkFields {
 public:
  // `fields` are those of levels, or of one kind of entity. `definitions` is the project's `defs`.
  // `values` are ours, by identifier. The other fields keep their defaults.
  LdtkFields(const Document& fields, const Document& definitions, Document values)
      : fields_(fields), definitions_(definitions), values_(std::move(values)) {}

  Document instances() const;
  // What the fields make an entity look like, if anything.
  Document entity_tile() const;
  Document entity_color() const;

 private:
  Document instance_of(const Document& field) const;
  Document default_of(const Document& field) const;
  Document tile_of(const Document& field) const;
  Document default_enum_value(const Document& field) const;

  const Document& fields_;
  const Document& definitions_;
  Document values_;
};

}  // namespace roomsmith
