import QtQuick
import "../.."
import "../../controls"

// A picture, as large as fits, lying in a tray.
Rectangle {
    id: preview

    required property string source
    required property real aspect
    required property string description

    color: Theme.sunken
    radius: Theme.radiusLarge

    Paper {
        anchors.centerIn: parent
        width: Math.max(0, Math.floor(Math.min(preview.width - 2 * Theme.gapWide, (preview.height - 2 * Theme.gapWide) * preview.aspect)))
        height: Math.round(width / preview.aspect)
        radius: 0

        Image {
            objectName: "preview"
            anchors.fill: parent
            source: width > 0 ? preview.source : ""
            // Scaled as it is read, since the scene graph's own scaling frays small print.
            sourceSize.width: Math.ceil(width * Screen.devicePixelRatio)
            cache: false
            retainWhileLoading: true
            fillMode: Image.PreserveAspectFit
            Accessible.role: Accessible.Graphic
            Accessible.name: preview.description
        }
    }
}
