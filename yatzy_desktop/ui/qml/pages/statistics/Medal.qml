import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import "../.."
import "../../controls"

// A milestone and its day. A click shows the game that reached it.
T.Button {
    id: medal

    required property string name
    required property string date
    required property string game

    text: name
    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    horizontalPadding: Theme.gapMedium
    verticalPadding: Theme.gapSmall
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Keys.onReturnPressed: click()
    Accessible.role: Accessible.Button
    Accessible.name: `${name}, ${date}`
    Accessible.description: qsTr("Show the game")

    background: Rectangle {
        radius: Theme.radius
        color: medal.hovered ? Theme.hover : "transparent"
        border.width: Theme.hairline
        border.color: Theme.line

        FocusRing {
            visible: medal.visualFocus
            around: parent.radius
        }
    }
    contentItem: RowLayout {
        spacing: Theme.gapSmall

        Icon {
            name: "medal"
            color: Theme.accent
        }
        Column {
            Caption {
                text: medal.name
                strong: true
                font.pixelSize: Theme.label
            }
            Caption {
                text: medal.date
                color: Theme.muted
                font.pixelSize: Theme.small
            }
        }
    }
}
