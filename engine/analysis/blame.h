#pragma once

#include "engine/core/device.h"
#include "engine/core/error.h"

#include <c10/util/Exception.h>

namespace rootscope {

/// Runs the work, and turns whatever goes wrong in it into an Error that names a file or model.
template <class Work>
auto blaming(const std::string& subject, const Work& work) {
    const auto about = [&](Error error) {
        if (error.subject.empty())
            error.subject = subject;
        return error;
    };
    try {
        return work();
    } catch (const Error& error) {
        throw about(error);
    } catch (const c10::Error& failure) {
        Error error("%1", {failure.msg().substr(0, failure.msg().find('\n'))});
        error.ofDevice = deviceFaultOf(failure);
        throw about(error);
    } catch (const std::bad_alloc&) {
        throw about(Error(Engine::tr("There is not enough memory.")));
    }
}

} // namespace rootscope
