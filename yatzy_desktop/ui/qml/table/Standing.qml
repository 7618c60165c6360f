import QtQuick
import QtQuick.Layouts
import ".."
import "../controls"

// One line of the ranking.
Rectangle {
    id: line

    required property var standing
    required property bool alone

    readonly property bool first: standing.place === 1
    readonly property color ink: first ? Theme.ink : Theme.feltInk

    implicitHeight: Theme.sp(first ? 60 : 46)
    radius: Theme.px(14)
    color: first ? Theme.paper : Theme.feltPanel
    border.width: first ? Theme.stroke : Theme.contrast ? Theme.hairline : 0
    border.color: first ? Theme.gold : Theme.feltLine
    Accessible.role: Accessible.ListItem
    Accessible.name: standing.spoken

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.gap
        anchors.rightMargin: Theme.px(20)
        spacing: Theme.gap

        Rectangle {
            implicitWidth: Math.min(Theme.sp(34), line.height - Theme.gapSmall)
            implicitHeight: implicitWidth
            radius: width / 2
            color: line.first ? Theme.gold : Theme.feltHover

            Caption {
                anchors.centerIn: parent
                visible: !line.alone
                text: line.standing.place
                strong: true
                color: line.first ? Theme.goldInk : Theme.feltInk
            }
            Icon {
                anchors.centerIn: parent
                visible: line.alone
                name: "star"
                color: Theme.goldInk
            }
        }
        Caption {
            Layout.fillWidth: true
            text: line.standing.name
            strong: line.first
            color: line.ink
            font.pixelSize: Theme.large
        }
        Caption {
            text: line.standing.note
            color: line.first ? Theme.muted : Theme.feltMuted
            font.pixelSize: Theme.small
        }
        Caption {
            text: line.standing.total
            strong: true
            color: line.ink
            font.pixelSize: line.first ? Theme.title : Theme.large
        }
    }
}
