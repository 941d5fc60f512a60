#include "app/editor/link/phone_link.hpp"

#include "app/editor/platform/window.hpp"
#include "app/editor/ui/language.hpp"

namespace sandsweep::editor {

void PhoneLink::start(const std::string& host) {
  link_ = std::make_unique<publish::LiveLink>(host, 0, Window::wake);
  host_ = host;
  published_.reset();
  update(false);
}

void PhoneLink::on_opened() {
  ++document_;
  published_.reset();
  takes_.clear();
}

bool PhoneLink::update(bool may_change) {
  if (!link_) return false;
  Document played = workspace_.document();
  played.takes.clear();
  if (played != published_) {
    link_->publish([played] { return played.to_preset(); }, workspace_.name(), document_, {played.pool});
    published_ = std::move(played);
  }
  const std::vector<publish::PhoneTake> arrived =
      may_change ? link_->new_takes() : std::vector<publish::PhoneTake>();
  for (const publish::PhoneTake& take : arrived) {
    if (take.document == document_ || !take.own_hash) keep(take);
  }
  return std::exchange(followers_, link_->followers()) != followers_ || !arrived.empty();
}

// A dig that has gone on replaces what the document had of it, under whatever name that has now.
void PhoneLink::keep(publish::PhoneTake take) {
  const std::vector<NamedTake>& named = workspace_.document().takes;
  const auto earlier = std::ranges::find(takes_, take.dig, &publish::PhoneTake::dig);
  const auto held =
      std::ranges::find(named, earlier == takes_.end() ? nullptr : earlier->gesture, &NamedTake::gesture);
  const auto index = static_cast<size_t>(held - named.begin());
  if (earlier != takes_.end()) {
    take.number = earlier->number;
    takes_.erase(earlier);
  } else {
    while (std::ranges::find(named, take.name(), &NamedTake::name) != named.end()) ++take.number;
  }

  if (index >= kMaxNamedTakes) {
    dialogs_.notify(
        tr("“{}” was not kept: a project holds {} takes.", {take.name(), std::to_string(kMaxNamedTakes)}));
  } else {
    std::vector<NamedTake>& edited = workspace_.edit("Take from a phone").takes;
    if (index == edited.size()) edited.push_back({take.name()});
    edited[index].gesture = take.gesture;
    workspace_.commit();
    dialogs_.notify(
        tr(take.own_hash && !take.matches() ? "“{}” has come, but its hash differs." : "“{}” has come.",
           {take.name()}));
  }
  takes_.push_front(std::move(take));
  if (takes_.size() > kMaxNamedTakes) takes_.pop_back();
}

}  // namespace sandsweep::editor
