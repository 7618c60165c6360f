pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "../controls"

// What a legal box would score. Points stand in a pill, and a zero stays quiet until it is chosen.
Rectangle {
    id: offer

    required property string text
    required property bool pays
    required property bool marked
    required property bool armed
    required property bool advised
    required property bool hovered

    readonly property bool lit: hovered || marked
    readonly property bool solid: armed || pays && lit

    radius: height / 2
    color: armed ? Theme.danger : solid ? Theme.accent : pays || lit ? Theme.raised : "transparent"
    border.width: advised ? Theme.px(3) : !solid && (pays || lit) ? Theme.hairline : 0
    border.color: advised ? Theme.gold : pays ? Theme.accent : Theme.edge

    Caption {
        anchors.centerIn: parent
        fontSizeMode: Text.FixedSize
        elide: Text.ElideNone
        text: offer.armed ? qsTr("0?") : offer.text
        strong: offer.solid
        color: offer.solid ? Theme.accentInk : offer.pays ? Theme.accent : Theme.muted
        font.pixelSize: Theme.sp(15)
    }
    Loader {
        anchors.fill: parent
        active: offer.marked
        sourceComponent: Item {
            FocusRing {
                around: offer.radius
            }
        }
    }
    Loader {
        x: -width / 3
        anchors.verticalCenter: parent.verticalCenter
        active: offer.advised
        sourceComponent: AdviceBadge {
            size: Theme.sp(20)
        }
    }
}
