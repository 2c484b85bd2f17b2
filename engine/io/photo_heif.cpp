#include "engine/io/photo_decoders.h"

#include <libheif/heif.h>

namespace rootscope {
namespace {

template <class Object, class Release>
auto owned(Object* object, Release release) {
    return std::unique_ptr<Object, Release>(object, release);
}

void requireHeif(const heif_error& result) {
    if (result.code != heif_error_Ok)
        throw Error(Engine::tr("The %1 data is truncated, damaged or in a rare coding: %2."),
                    {"HEIC/AVIF", QString(result.message).simplified().toStdString()});
}

/// PQ and HLG: shown as they are stored, they would look washed out.
bool hasHdrCurve(const heif_image_handle* handle) {
    heif_color_profile_nclx* found = nullptr;
    if (heif_image_handle_get_nclx_color_profile(handle, &found).code != heif_error_Ok)
        return false;
    const auto profile = owned(found, heif_nclx_color_profile_free);
    return profile->transfer_characteristics == heif_transfer_characteristic_ITU_R_BT_2100_0_PQ ||
           profile->transfer_characteristics == heif_transfer_characteristic_ITU_R_BT_2100_0_HLG;
}

} // namespace

bool isHeif(std::string_view bytes) {
    const auto* start = reinterpret_cast<const uint8_t*>(bytes.data());
    return bytes.size() >= 12 &&
           *heif_get_file_mime_type(start, static_cast<int>(std::min<size_t>(bytes.size(), 64))) != 0 &&
           bytes.substr(4).starts_with("ftyp");
}

DecodedPhoto decodeHeif(std::string_view bytes) {
    static const heif_error started = heif_init(nullptr);
    requireHeif(started);
    const auto context = owned(heif_context_alloc(), heif_context_free);
    requireHeif(heif_context_read_from_memory_without_copy(context.get(), bytes.data(), bytes.size(), nullptr));
    heif_image_handle* primary = nullptr;
    requireHeif(heif_context_get_primary_image_handle(context.get(), &primary));
    const auto handle = owned(primary, heif_image_handle_release);
    requirePhotoSize(heif_image_handle_get_width(primary), heif_image_handle_get_height(primary));
    if (hasHdrCurve(primary))
        throw Error(
            Engine::tr("This photo is in HDR (PQ or HLG), whose look depends on the screen. Export it as SDR."));

    // libheif turns, mirrors and crops as the file says.
    const bool hasAlpha = heif_image_handle_has_alpha_channel(primary) != 0;
    const auto options = owned(heif_decoding_options_alloc(), heif_decoding_options_free);
    options->convert_hdr_to_8bit = 1;
    heif_image* decoded = nullptr;
    requireHeif(heif_decode_image(primary, &decoded, heif_colorspace_RGB,
                                  hasAlpha ? heif_chroma_interleaved_RGBA : heif_chroma_interleaved_RGB,
                                  options.get()));
    const auto image = owned(decoded, heif_image_release);
    int stride = 0;
    const uint8_t* pixels = heif_image_get_plane_readonly(decoded, heif_channel_interleaved, &stride);
    const QImage::Format withAlpha = heif_image_handle_is_premultiplied_alpha(primary) != 0
                                         ? QImage::Format_RGBA8888_Premultiplied
                                         : QImage::Format_RGBA8888;
    DecodedPhoto photo{QImage(pixels, heif_image_get_width(decoded, heif_channel_interleaved),
                              heif_image_get_height(decoded, heif_channel_interleaved), stride,
                              hasAlpha ? withAlpha : QImage::Format_RGB888)
                           .convertToFormat(hasAlpha ? QImage::Format_ARGB32 : QImage::Format_RGB32)};
    if (const int images = heif_context_get_number_of_top_level_images(context.get()); images > 1)
        photo.notes.push_back(firstOfSeveral(images));
    return photo;
}

} // namespace rootscope
