import QtQuick
import QtQuick.Layouts
import ".."

// Two equal columns, or one where two would be cramped.
GridLayout {
    Layout.fillWidth: true
    columns: parent.width >= Theme.sp(840) ? 2 : 1
    uniformCellWidths: true
    columnSpacing: Theme.px(44)
    rowSpacing: Theme.gapLarge
}
