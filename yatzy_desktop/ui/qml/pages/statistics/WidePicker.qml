import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// A picker as wide as its longest choice, where there is room.
Picker {
    readonly property real widest: Math.max(0, ...choices.map(choice => metrics.advanceWidth(choice.text)))

    Layout.fillWidth: true
    Layout.maximumWidth: implicitWidth
    implicitWidth: Math.max(Theme.sp(170), Math.ceil(widest) + Theme.sp(72))

    FontMetrics {
        id: metrics
        font.family: Theme.family
        font.pixelSize: Theme.body
        font.weight: Theme.regular
    }
}
