import QtQuick
import QtQuick.Layouts
import "../.."

// A column of OrderedRow.
ColumnLayout {
    required property int count
    // The grip of the row that is being dragged.
    property Grip held: null

    signal moved(int index, int place)

    spacing: Theme.gapSmall
}
