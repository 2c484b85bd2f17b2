#include "engine/io/photo_table.h"

#include <QRegularExpression>

namespace rootscope {
namespace {

/// One of the ways in which tables give a box as four numbers.
struct BoxForm {
    std::array<const char*, 4> headings;
    Annotation::Box (*boxOf)(double, double, double, double);
    const char* note;
};

// Corners come first: beside them, width and height are the photo's.
constexpr std::array boxForms{
    BoxForm{{"x_?min|x1|left", "y_?min|y1|top", "x_?max|x2|right", "y_?max|y2|bottom"},
            [](double left, double top, double right, double bottom) {
                return Annotation::Box{left, top, right, bottom};
            },
            Engine::tr("Boxes are read as left, top, right and bottom, from the columns %1.")},
    BoxForm{{"x_?cent(er|re)|cent(er|re)_?x|cx|xc", "y_?cent(er|re)|cent(er|re)_?y|cy|yc", "w(idth)?", "h(eight)?"},
            [](double x, double y, double w, double h) {
                return Annotation::Box{x - w / 2, y - h / 2, x + w / 2, y + h / 2};
            },
            Engine::tr("Boxes are read as centre, width and height, from the columns %1.")},
    BoxForm{{"x|x_?min|x[01]|left", "y|y_?min|y[01]|top", "w(idth)?", "h(eight)?"},
            [](double x, double y, double w, double h) {
                return Annotation::Box{x, y, x + w, y + h};
            },
            Engine::tr("Boxes are read as left, top, width and height, from the columns %1.")}};

/// Nothing for a row whose four cells are empty.
std::optional<Annotation::Box> boxIn(const QStringList& row, const QList<qsizetype>& columns, const BoxForm& form) {
    if (std::ranges::all_of(columns, [&](qsizetype column) { return row.value(column).isEmpty(); }))
        return {};
    std::array<double, 4> numbers{};
    bool sound = true;
    for (qsizetype i = 0; i < 4 && sound; ++i) {
        numbers[i] = row.value(columns[i]).replace(',', '.').toDouble(&sound);
        sound = sound && std::isfinite(numbers[i]);
    }
    const Annotation::Box box = std::apply(form.boxOf, numbers);
    if (!sound || box.right <= box.left || box.bottom <= box.top)
        throw Error(
            Engine::tr("The row “%1” gives no box: that takes four numbers, and a width and height above zero."),
            {row.join(',').toStdString()});
    return box;
}

/// 1,200 pixels may be twelve hundred, or a little over one; unless other values have as many decimals.
void refuseGroupedThousands(const PhotoTable& table, const QList<qsizetype>& columns) {
    QStringList cells;
    for (const QStringList& row : table.rows) {
        for (const qsizetype column : columns)
            cells << row.value(column);
    }
    const QStringList doubtful = cells.filter(QRegularExpression(R"(^[1-9][.,]\d{3}$)"));
    if (!doubtful.isEmpty() && cells.filter(QRegularExpression(R"([.,]\d{3})")) == doubtful)
        throw Error(Engine::tr("“%1” may have a separator of thousands. Save the table without those."),
                    {doubtful[0].toStdString()});
}

Listing listingOf(const PhotoTable& table, const QList<qsizetype>& columns, const BoxForm& form) {
    Listing listing;
    double farthest = 0;
    for (const QStringList& row : table.rows) {
        listing.photos.append({table.pathIn(row)});
        if (const auto box = boxIn(row, columns, form)) {
            listing.photos.back().annotation.boxes = {*box};
            farthest = std::max({farthest, box->right, box->bottom});
        }
    }
    const bool inPixels = farthest >= 2; // Fractions may reach a little past the edge.
    if (inPixels)
        refuseGroupedThousands(table, columns);
    for (LabelledPhoto& photo : listing.photos)
        photo.annotation.inPixels = inPixels;
    QStringList names;
    for (const qsizetype column : columns)
        names << QString::fromStdString(table.nameOf(column));
    listing.notes = {{form.note, {names.join(", ").toStdString()}},
                     {inPixels ? Engine::tr("They are taken to be in pixels.")
                               : Engine::tr("They are taken to be in fractions of the photo's width and height.")}};
    return listing;
}

} // namespace

std::optional<Listing> listBoxes(const PhotoTable& table) {
    for (const BoxForm& form : boxForms) {
        QList<qsizetype> columns;
        for (const QString heading : form.headings)
            columns << table.headed({"b?box_?(" + heading + ')', heading}, table.otherColumns());
        if (!columns.contains(PhotoTable::noColumn))
            return listingOf(table, columns, form);
    }
    return {};
}

} // namespace rootscope
