#include "anim/binding.hpp"

namespace anim {

Node Binding::read() const {
  if (const Node* plain = as()) return *plain;
  Node node;
  if (object_ != nullptr) access_->read(object_, node);
  return node;
}

}  // namespace anim
