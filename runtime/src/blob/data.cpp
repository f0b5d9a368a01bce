#include <algorithm>

#include "blob/access.hpp"

namespace anim {

Data::Kind Data::kind() const { return *this ? static_cast<Kind>(datum_->kind()) : Kind::absent; }
bool Data::boolean(bool fallback) const { return kind() == Kind::boolean ? datum_->number() != 0 : fallback; }
double Data::number(double fallback) const { return kind() == Kind::number ? datum_->number() : fallback; }
std::size_t Data::size() const { return kind() >= Kind::array ? datum_->count() : 0; }
std::string_view Data::key() const { return *this ? detail::symbol_name(*blob_, datum_->key()).text() : ""; }

std::string_view Data::text(std::string_view fallback) const {
  return kind() == Kind::string ? detail::symbol_name(*blob_, datum_->first()).text() : fallback;
}

Data Data::operator[](std::size_t index) const {
  return index < size() ? Data(blob_, &detail::items(blob_->data())[datum_->first() + index]) : Data{};
}

Data Data::operator[](Name key) const {
  if (kind() != Kind::object || size() == 0) return {};
  const auto members = detail::items(blob_->data()).subspan(datum_->first(), size());
  const auto found = std::partition_point(members.begin(), members.end(), [&](const schema::Datum& member) {
    return Data(blob_, &member).key() < key.text();
  });
  const Data member = (*this)[static_cast<std::size_t>(found - members.begin())];
  return member.key() == key.text() ? member : Data{};
}

}  // namespace anim
