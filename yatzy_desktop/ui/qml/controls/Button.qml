pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import ".."

T.Button {
    id: button

    // primary, secondary, quiet or danger
    property string kind: "secondary"
    property string glyph
    property bool onFelt: false
    // Shows the glyph alone, and the text as a tip.
    property bool iconOnly: false
    // More about what it will do, for the tip and for a screen reader.
    property string hint

    // The tip keeps out of the way of whatever a click has opened.
    property bool pressedHere: false
    readonly property bool filled: kind === "primary" || checked
    readonly property color ink: filled ? (onFelt ? Theme.goldInk : Theme.accentInk) : onFelt ? Theme.feltInk : kind === "danger" ? Theme.danger : Theme.accent
    readonly property real labelledWidth: 2 * Theme.px(kind === "quiet" ? 10 : 16) + caption.implicitWidth + (glyph ? picture.implicitWidth + spacing : 0)

    implicitWidth: iconOnly ? implicitHeight : Math.ceil(labelledWidth)
    implicitHeight: Theme.control
    spacing: Theme.px(7)
    opacity: enabled ? 1 : Theme.disabled
    hoverEnabled: true
    // A click leaves the keyboard where it was, so Space goes on rolling.
    focusPolicy: Qt.TabFocus
    onPressed: pressedHere = true
    onHoveredChanged: pressedHere = false
    Accessible.name: text
    Accessible.description: hint
    Keys.onReturnPressed: event => event.isAutoRepeat || click()
    Keys.onEnterPressed: event => event.isAutoRepeat || click()

    background: Rectangle {
        radius: height / 2
        color: button.filled ? (button.onFelt ? Theme.gold : Theme.accent) : button.kind === "quiet" || button.onFelt ? "transparent" : Theme.raised
        border.width: button.filled || button.kind === "quiet" ? 0 : Theme.hairline
        border.color: button.onFelt ? Theme.feltLine : Theme.edge

        Rectangle {
            anchors.fill: parent
            radius: parent.radius
            visible: button.enabled && (button.hovered || button.down)
            color: button.onFelt || button.filled ? Theme.feltHover : Theme.hover
        }
        FocusRing {
            visible: button.visualFocus
            onFelt: button.onFelt
            around: parent.radius
        }
    }

    contentItem: Item {
        scale: button.down ? 0.97 : 1

        Row {
            anchors.centerIn: parent
            spacing: button.spacing

            Icon {
                id: picture
                visible: button.glyph !== ""
                height: button.height
                name: button.glyph
                color: button.ink
            }
            Caption {
                id: caption
                visible: !button.iconOnly
                width: Math.min(implicitWidth, button.width - Theme.gap - (button.glyph ? picture.width + button.spacing : 0))
                height: button.height
                text: button.text
                color: button.ink
                strong: button.kind !== "quiet"
                font.pixelSize: Theme.label
            }
        }
    }

    Loader {
        anchors.fill: parent
        active: (button.iconOnly || button.hint !== "") && button.enabled && (button.hovered && !button.pressedHere || button.visualFocus)
        sourceComponent: Tip {
            text: button.hint ? `${button.text}: ${button.hint}` : button.text
        }
    }
}
