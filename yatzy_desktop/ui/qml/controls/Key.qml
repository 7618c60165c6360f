import QtQuick
import ".."

// One entry of a chart's legend.
Row {
    id: key

    required property color color
    required property string text
    // line, dashes, dot, tick or band
    property string look: "line"
    readonly property bool isLine: look === "line" || look === "dashes"

    spacing: Theme.gapSmall
    rightPadding: Theme.gapWide

    Item {
        width: key.isLine ? Theme.px(20) : swatch.width
        height: words.height

        Stroke {
            visible: key.isLine
            color: key.color
            dashed: key.look === "dashes"
            points: [Qt.point(0, Math.round(words.height / 2)), Qt.point(Theme.px(20), Math.round(words.height / 2))]
        }
        Rectangle {
            id: swatch
            anchors.verticalCenter: parent.verticalCenter
            visible: !key.isLine
            width: Theme.px(key.look === "tick" ? 3 : key.look === "dot" ? 7 : 20)
            height: key.look === "dot" ? width : Theme.px(13)
            radius: key.look === "dot" ? width / 2 : 0
            color: key.color
        }
    }
    Label {
        id: words
        text: key.text
        color: Theme.muted
        font.pixelSize: Theme.small
    }
}
