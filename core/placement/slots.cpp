#include "core/placement/slots.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "core/base/text.h"
#include "core/placement/strategy.h"

namespace ringlab {
namespace {

/// CRC-16/XMODEM of each single byte.
constexpr auto kCrc16 = [] {
  std::array<std::uint16_t, 256> table{};
  for (unsigned byte = 0; byte < table.size(); ++byte) {
    unsigned crc = byte << 8U;
    for (int bit = 0; bit < 8; ++bit) crc = (crc << 1U) ^ ((crc & 0x8000U) != 0 ? 0x1021U : 0U);
    table[byte] = static_cast<std::uint16_t>(crc);
  }
  return table;
}();

Hash slot_position(std::string_view key) {
  unsigned crc = 0;
  for (const char c : key) crc = (crc << 8U) ^ kCrc16[((crc >> 8U) ^ static_cast<unsigned char>(c)) & 0xFFU];
  return Hash{crc % kSlotCount} << 50U;
}

}  // namespace

KeyHash slot_hash() { return {.function = slot_position, .bits = 14, .tag = "{}"}; }

SlotTable deal_slots(std::size_t servers) {
  SlotTable table(kSlotCount, kNobody);
  std::size_t slot = 0;
  for (std::size_t id = 0; id < servers; ++id) {
    const std::size_t end = ((id + 1) * kSlotCount + servers / 2) / servers;  // To the nearest, as redis-cli does.
    for (; slot < end; ++slot) table[slot] = static_cast<ServerId>(id);
  }
  return table;
}

void even_out(SlotTable& table, std::size_t servers) {
  if (servers == 0) return;
  std::vector<std::size_t> held(servers);
  for (const ServerId server : table) {
    if (server != kNobody) ++held[server];
  }

  // The slots that do not divide evenly stay with the servers that hold most now.
  std::vector<ServerId> fullest(servers);
  std::iota(fullest.begin(), fullest.end(), 0);
  std::ranges::stable_sort(fullest,
                           [&](ServerId a, ServerId b) { return held[a] != held[b] ? held[a] > held[b] : a < b; });
  std::vector<std::size_t> due(servers, kSlotCount / servers);
  for (std::size_t i = 0; i < kSlotCount % servers; ++i) ++due[fullest[i]];

  ServerId taker = 0;
  for (ServerId& server : table) {
    if (server != kNobody && held[server] <= due[server]) continue;
    if (server != kNobody) --held[server];
    while (held[taker] >= due[taker]) ++taker;
    server = taker;
    ++held[taker];
  }
}

Slots::Slots(SlotTable table, std::span<const Server> servers) : table_(std::move(table)) {
  for (ServerId& server : table_) {
    if (server != kNobody && !servers[server].up) server = kNobody;
  }
}

namespace {

constexpr Word kSlotsRule{"rule-slots", "CRC16({0}) mod 16,384 = slot {1}"};
constexpr Word kSlotsWords[] = {kSlotsRule};

std::unique_ptr<Placement> build_slots(const PlacementInputs& from) {
  return std::make_unique<Slots>(from.slots != nullptr ? *from.slots : deal_slots(from.servers.size()), from.servers);
}

}  // namespace

Lookup Slots::explain(const std::string& name, Hash key) const { return {{kSlotsRule, {name, grouped(slot_of(key))}}}; }

extern constexpr Strategy kSlotsStrategy{
    .name = "slots",
    .title = {"strategy-slots", "Fixed slots"},
    .words = kSlotsWords,
    .unowned_notice = {"slots-unserved", "{0} {0|key is|keys are} in slots that nobody serves."},
    .uses = {.slots = true},
    .key_hash = slot_hash,
    .build = build_slots,
    .picture = "slots",
};

}  // namespace ringlab
