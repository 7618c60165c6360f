pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Yatzy as Model
import "../.."
import "../../controls"

// The best few choices on the felt, with the player's own among them.
ColumnLayout {
    id: list

    required property Model.Remarks remarks
    property bool playable: true

    readonly property bool narrow: width < Theme.sp(340)

    signal chosen(int row)

    spacing: Theme.gapHair

    Repeater {
        model: list.remarks.rows

        T.AbstractButton {
            id: line

            required property string label
            required property list<int> faces
            required property bool best
            required property bool own
            required property string tag
            required property string points
            required property string value
            required property string spoken
            required property int index

            objectName: `advice ${index}`
            Layout.fillWidth: true
            implicitHeight: Math.max(Theme.sp(30), implicitContentHeight)
            horizontalPadding: Theme.gapMedium
            enabled: list.playable
            hoverEnabled: true
            focusPolicy: Qt.TabFocus
            onClicked: list.chosen(index)
            Keys.onReturnPressed: click()
            Accessible.role: list.playable ? Accessible.Button : Accessible.ListItem
            Accessible.name: spoken

            background: Rectangle {
                radius: Theme.radius
                color: line.best || line.hovered ? Theme.feltHover : "transparent"
                border.width: line.visualFocus ? Theme.stroke : line.hovered || line.own ? Theme.hairline : 0
                border.color: Theme.feltInk
            }
            contentItem: RowLayout {
                spacing: list.narrow ? Theme.gapTiny : Theme.gapSnug

                Caption {
                    Layout.fillWidth: line.faces.length === 0
                    visible: !line.faces.length || !list.narrow
                    text: line.label
                    color: Theme.feltInk
                    font.pixelSize: Theme.label
                    wrapMode: line.faces.length ? Text.NoWrap : Text.Wrap
                }
                DiceStrip {
                    Layout.fillWidth: true
                    visible: faces.length > 0
                    faces: line.faces
                    size: Math.min(Theme.sp(22), list.width / 20)
                    Accessible.ignored: true
                }
                Caption {
                    visible: text !== "" && !list.narrow
                    text: line.tag
                    color: line.best ? Theme.feltGold : line.own ? Theme.feltInk : Theme.feltMuted
                    font.pixelSize: Theme.small
                }
                Caption {
                    visible: text !== ""
                    text: line.points
                    color: Theme.feltMuted
                    font.pixelSize: Theme.note
                }
                Caption {
                    Layout.minimumWidth: Theme.sp(46)
                    text: line.value
                    strong: true
                    color: Theme.feltInk
                    font.pixelSize: Theme.label
                    horizontalAlignment: Text.AlignRight
                }
            }
        }
    }
}
