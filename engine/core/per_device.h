#pragma once

#include <c10/core/Device.h>

#include <array>
#include <memory>
#include <mutex>

namespace rootscope {

/// A table that is made once for each device that asks for it. Threads and copies share it, and reading takes no lock.
template <class Value>
class PerDevice {
public:
    template <class Make>
    const Value& get(c10::Device device, const Make& make) const {
        Slot& slot = slots_->at(device.is_cpu() ? 0 : 1 + device.index());
        std::call_once(slot.made, [&] { slot.value = std::make_unique<Value>(make()); });
        return *slot.value;
    }

private:
    struct Slot {
        std::once_flag made;
        std::unique_ptr<Value> value;
    };
    using Slots = std::array<Slot, 2 + std::numeric_limits<c10::DeviceIndex>::max()>;

    std::shared_ptr<Slots> slots_ = std::make_shared<Slots>();
};

} // namespace rootscope
