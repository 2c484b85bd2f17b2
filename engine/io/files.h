#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

class QIODevice;

// Paths are UTF-8. Errors carry the path as their subject.
namespace rootscope {

/// A whole file's bytes, mapped into memory for as long as a copy of this lives.
struct MappedFile {
    /// Throws for a file that is missing, unreadable or empty.
    explicit MappedFile(const std::string& path);

    std::string_view bytes;
    std::shared_ptr<void> owner;
};

/// A file that is either replaced whole, on `commit`, or left as it was.
class AtomicFile {
public:
    explicit AtomicFile(const std::string& path);
    ~AtomicFile();

    QIODevice& device();
    /// Throws if anything so far could not be written.
    void check();
    void commit();

private:
    class Writer;
    std::unique_ptr<Writer> file_;
};

void writeAtomically(const std::string& path, std::string_view bytes);

/// Makes the folder and those above it.
void makeFolder(const std::string& path);

/// Path, size and time: a cache key that changes when the file does.
std::string fileStamp(const std::string& path);

/// SHA-256, in hexadecimal.
std::string contentHash(const std::string& path);
std::string textHash(std::string_view text);

/// The photos and feature files directly in a folder, in natural order (2 before 10).
std::vector<std::string> listInputs(const std::string& folder);

/// The photo that has a feature file's name with another ending; empty if there is none.
std::string photoBeside(const std::string& featureFile);

void sortNaturally(std::vector<std::string>& names);

} // namespace rootscope
