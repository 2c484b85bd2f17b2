#include "engine/io/pickle.h"

#include "engine/core/error.h"

#include <cstring>
#include <unordered_map>

namespace rootscope {

/// The stack machine of Python's pickletools, for protocols 1 to 5.
class PickleMachine {
public:
    PickleMachine(Pickle& pickle, std::string_view& bytes) : values_(pickle.values_), bytes_(bytes) {}

    Pickle::Id run() {
        for (char code = take(1)[0]; code != '.'; code = take(1)[0]) {
            if (!pushConstant(code) && !buildContainer(code) && !buildObject(code) && !shuffle(code))
                damaged();
            if (values_.size() + stack_.size() + marks_.size() + memo_.size() > mostValues)
                damaged();
        }
        return pop();
    }

private:
    using Id = Pickle::Id;
    using Kind = Pickle::Kind;

    /// A real checkpoint has some twenty for each tensor. This bounds what a false one can make us allocate.
    static constexpr size_t mostValues = 4'000'000;

    [[noreturn]] static void damaged() { throw Error(Engine::tr("The file is damaged: %1."), {"invalid pickle"}); }

    std::string_view take(uint64_t count) {
        if (count > bytes_.size())
            throw Error(Engine::tr("The file is truncated."));
        const std::string_view taken = bytes_.substr(0, count);
        bytes_.remove_prefix(count);
        return taken;
    }

    uint64_t unsignedOf(size_t width) {
        uint64_t value = 0;
        std::memcpy(&value, take(width).data(), width);
        return value;
    }

    std::string_view line() {
        const std::string_view text = take(bytes_.find('\n'));
        take(1);
        return text;
    }

    void push(Id id) { stack_.push_back(id); }

    void pushNew(Pickle::Value value) {
        values_.push_back(std::move(value));
        push(static_cast<Id>(values_.size() - 1));
    }

    Id top() {
        if (stack_.empty())
            damaged();
        return stack_.back();
    }

    Id pop() { return popLast(1)[0]; }

    std::vector<Id> popLast(size_t count) {
        if (count > stack_.size())
            damaged();
        std::vector<Id> items(stack_.end() - static_cast<std::ptrdiff_t>(count), stack_.end());
        stack_.resize(stack_.size() - count);
        return items;
    }

    std::vector<Id> popToMark() {
        if (marks_.empty())
            damaged();
        const size_t mark = marks_.back();
        marks_.pop_back();
        return popLast(stack_.size() - mark);
    }

    void extendTop(const std::vector<Id>& items) {
        if (top() != 0)
            values_[top()].items.insert(values_[top()].items.end(), items.begin(), items.end());
    }

    void pushLong(std::string_view digits) {
        uint64_t value = !digits.empty() && digits.back() < 0 ? ~uint64_t{0} : 0;
        digits.copy(reinterpret_cast<char*>(&value), sizeof value);
        pushNew({Kind::Integer, static_cast<int64_t>(value)});
    }

    bool pushConstant(char code) {
        const auto among = [code](std::string_view codes) { return codes.find(code) != std::string_view::npos; };
        if (among("KM"))
            pushNew({Kind::Integer, static_cast<int64_t>(unsignedOf(code == 'K' ? 1 : 2))});
        else if (among("J\x8a\x8b"))
            pushLong(take(code == 'J' ? 4 : unsignedOf(code == '\x8a' ? 1 : 4)));
        else if (among("UC\x8c"
                       "TXB"
                       "\x8d\x8e\x96"))
            pushNew({.kind = Kind::Text, .text = take(unsignedOf(among("UC\x8c") ? 1 : among("TXB") ? 4 : 8))});
        else if (among("ILFSV"))
            pushNew({.text = line()});
        else if (among("GN\x88\x89"))
            pushNew({.text = take(code == 'G' ? 8 : 0)});
        else
            return false;
        return true;
    }

    bool buildContainer(char code) {
        switch (code) {
        case ')':
        case ']':
        case '\x8f':
        case '}':
            pushNew({code == '}' ? Kind::Dict : Kind::Sequence});
            return true;
        case 't':
        case 'l':
        case '\x91':
        case 'd':
            pushNew({.kind = code == 'd' ? Kind::Dict : Kind::Sequence, .items = popToMark()});
            return true;
        case '\x85':
        case '\x86':
        case '\x87':
            pushNew({.kind = Kind::Sequence, .items = popLast(code - '\x84')});
            return true;
        case 'a':
        case 's':
            extendTop(popLast(code == 'a' ? 1 : 2));
            return true;
        case 'e':
        case 'u':
        case '\x90':
            extendTop(popToMark());
            return true;
        default:
            return false;
        }
    }

    bool buildObject(char code) {
        switch (code) {
        case 'c':
            line();
            pushNew({.kind = Kind::Global, .text = line()});
            return true;
        case '\x93':
            pushNew({.kind = Kind::Global, .text = values_[popLast(2)[1]].text});
            return true;
        case 'R':
        case '\x81':
        case '\x92': {
            const std::vector<Id> parts = popLast(code == '\x92' ? 3 : 2);
            pushNew({.kind = Kind::Call, .callee = parts[0], .arguments = parts[1]});
            return true;
        }
        case 'o':
            popToMark();
            pushNew({});
            return true;
        case 'b': {
            const Id state = pop();
            values_[top()].state = top() == 0 ? 0 : state;
            return true;
        }
        case 'Q':
            pushNew({.kind = Kind::Persistent, .arguments = pop()});
            return true;
        default:
            return false;
        }
    }

    bool shuffle(char code) {
        switch (code) {
        case '\x80':
        case '\x95':
            take(code == '\x80' ? 1 : 8);
            return true;
        case '(':
            marks_.push_back(stack_.size());
            return true;
        case '0':
            pop();
            return true;
        case '1':
            popToMark();
            return true;
        case '2':
            push(top());
            return true;
        case 'q':
        case 'r':
        case '\x94': {
            const uint64_t slot = code == '\x94' ? memo_.size() : unsignedOf(code == 'q' ? 1 : 4);
            memo_[slot] = top();
            return true;
        }
        case 'h':
        case 'j': {
            const auto found = memo_.find(unsignedOf(code == 'h' ? 1 : 4));
            if (found == memo_.end())
                damaged();
            push(found->second);
            return true;
        }
        default:
            return false;
        }
    }

    std::vector<Pickle::Value>& values_;
    std::string_view& bytes_;
    std::vector<Id> stack_;
    std::vector<size_t> marks_;
    std::unordered_map<uint64_t, Id> memo_;
};

Pickle::Pickle(std::string_view& bytes) {
    root_ = PickleMachine(*this, bytes).run();
}

} // namespace rootscope
