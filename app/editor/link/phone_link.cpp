#include "app/editor/link/phone_link.hpp"

#include "app/editor/platform/window.hpp"
#include "app/editor/ui/language.hpp"
#include "presets/format/text.hpp"

namespace sandsweep::editor {
namespace {

std::string take_title(const publish::PhoneTake& take) {
  return take.pull ? take.name() + " (" + pull_text(*take.pull) + ")" : take.name();
}

}  // namespace

std::string pull_text(const publish::TakenPull& pull) {
  const std::string seed = std::to_string(pull.seed);
  return pull.ids.size() == 1 ? tr("{}, pull {}", {shortened(pull.ids.front()), seed})
                              : tr("{} prizes, pull {}", {std::to_string(pull.ids.size()), seed});
}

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
  played.pull = {};
  if (played != published_) {
    link_->publish([played] { return played.as_painted(); }, workspace_.name(), document_,
                   {played.pool, played.clips});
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
    while (std::ranges::find(named, take_title(take), &NamedTake::name) != named.end()) ++take.number;
  }

  if (index >= kMaxNamedTakes) {
    dialogs_.notify(
        tr("“{}” was not kept: a project holds {} takes.", {take.name(), std::to_string(kMaxNamedTakes)}));
  } else {
    std::vector<NamedTake>& edited = workspace_.edit("Take from a phone").takes;
    if (index == edited.size()) edited.push_back({take_title(take)});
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
