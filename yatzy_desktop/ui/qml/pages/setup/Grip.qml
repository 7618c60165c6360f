import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// Drags one of several rows of equal height into another place.
Icon {
    id: grip

    required property int index
    required property int count
    // From one row to the next.
    required property real pitch

    // How far the row has been pulled from where it lies now.
    readonly property real pull: drag.active ? Math.max(-index * pitch, Math.min((count - 1 - index) * pitch, drag.activeTranslation.y)) : 0
    readonly property bool dragging: drag.active
    property int landing: index

    signal dropped(int place)

    Layout.preferredWidth: Math.max(Theme.smallestTarget, size)
    Layout.preferredHeight: Theme.control
    enabled: count > 1
    name: "grip-vertical"
    color: dragging ? Theme.accent : Theme.muted
    opacity: enabled ? 1 : Theme.disabled
    onPullChanged: {
        if (drag.active)
            landing = index + Math.round(pull / pitch);
    }

    HoverHandler {
        cursorShape: Qt.OpenHandCursor
    }
    DragHandler {
        id: drag
        target: null
        xAxis.enabled: false
        cursorShape: Qt.ClosedHandCursor
        onActiveChanged: {
            if (active)
                grip.landing = grip.index + Math.round(grip.pull / grip.pitch);
            else if (grip.landing !== grip.index)
                grip.dropped(grip.landing);
        }
    }
}
