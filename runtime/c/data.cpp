#include "convert.hpp"

using namespace anim;
using namespace anim::c;

namespace {

Data data_of(const anim_data* data) { return data != nullptr ? std::bit_cast<Data>(*data) : Data(); }

anim_status give(Data found, anim_data* item) {
  *item = std::bit_cast<anim_data>(found);
  return found ? ANIM_OK : ANIM_NOT_FOUND;
}

}  // namespace

int32_t anim_data_kind(const anim_data* data) { return static_cast<int32_t>(data_of(data).kind()); }
bool anim_data_boolean(const anim_data* data, bool fallback) { return data_of(data).boolean(fallback); }
double anim_data_number(const anim_data* data, double fallback) { return data_of(data).number(fallback); }
const char* anim_data_key(const anim_data* data) { return data != nullptr ? text_of(data_of(data).key()) : nullptr; }

const char* anim_data_text(const anim_data* data, const char* fallback) {
  return anim_data_kind(data) == ANIM_DATA_STRING ? text_of(data_of(data).text()) : fallback;
}

size_t anim_data_size(const anim_data* data) {
  return anim_data_kind(data) == ANIM_DATA_STRING ? data_of(data).text().size() : data_of(data).size();
}

anim_status anim_data_at(const anim_data* data, size_t index, anim_data* item) {
  return any_null(data, item) ? ANIM_NULL_ARGUMENT : give(data_of(data)[index], item);
}

anim_status anim_data_member(const anim_data* data, const char* key, anim_data* item) {
  return any_null(data, key, item) ? ANIM_NULL_ARGUMENT : give(data_of(data)[Name(key)], item);
}
