import QtQuick
import ".."

// A Notice in the middle of a page that has nothing to show yet.
Item {
    id: nothing

    property alias glyph: notice.glyph
    property alias title: notice.title
    property alias text: notice.text

    implicitHeight: notice.implicitHeight + 2 * Theme.gapLarge

    Notice {
        id: notice
        anchors.centerIn: parent
        width: Math.min(Theme.sp(440), nothing.width - 2 * Theme.gapLarge)
    }
}
