// Qt's PDF writer packs each picture with qCompress(), which is most of an export's time, and offers no choice. A
// program's own symbols come before its libraries', so this gives it libdeflate, in the format that Qt documents.
#include <QByteArray>
#include <QtEndian>

#include <libdeflate.h>
#include <memory>

QByteArray qCompress(const uchar* data, qsizetype nbytes, int compressionLevel) {
    constexpr qsizetype header = sizeof(quint32);
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(compressionLevel < 0 ? 3 : std::min(compressionLevel, 9)),
        libdeflate_free_compressor);
    if (!compressor)
        throw std::bad_alloc();
    const size_t room = libdeflate_zlib_compress_bound(compressor.get(), nbytes);
    QByteArray packed(header + static_cast<qsizetype>(room), Qt::Uninitialized);
    qToBigEndian(static_cast<quint32>(nbytes), packed.data());
    packed.resize(header + static_cast<qsizetype>(
                               libdeflate_zlib_compress(compressor.get(), data, nbytes, packed.data() + header, room)));
    return packed;
}
