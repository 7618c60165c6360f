pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "../controls"

// What a legal box would score. Points stand in a pill, and a zero stays quiet until it is chosen.
Rectangle {
    id: offer

    required property var cell
    required property bool hovered

    readonly property bool pays: cell.look === "preview"
    readonly property bool lit: hovered || cell.marked
    readonly property bool solid: cell.armed || pays && lit

    radius: height / 2
    color: cell.armed ? Theme.danger : solid ? Theme.accent : pays || lit ? Theme.raised : "transparent"
    border.width: cell.advised ? Theme.px(3) : !solid && (pays || lit) ? Theme.hairline : 0
    border.color: cell.advised ? Theme.gold : pays ? Theme.accent : Theme.edge

    Caption {
        anchors.centerIn: parent
        fontSizeMode: Text.FixedSize
        elide: Text.ElideNone
        text: offer.cell.armed ? qsTr("0?") : offer.cell.text
        strong: offer.solid
        color: offer.solid ? Theme.accentInk : offer.pays ? Theme.accent : Theme.muted
        font.pixelSize: Theme.sp(15)
    }
    Loader {
        anchors.fill: parent
        active: offer.cell.marked
        sourceComponent: Item {
            FocusRing {
                around: offer.radius
            }
        }
    }
    Loader {
        x: -width / 3
        anchors.verticalCenter: parent.verticalCenter
        active: offer.cell.advised
        sourceComponent: AdviceBadge {
            size: Theme.sp(20)
        }
    }
}
