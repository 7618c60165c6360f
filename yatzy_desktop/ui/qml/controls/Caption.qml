import QtQuick
import ".."

// Text within a control. A screen reader hears the control instead. It shrinks a little before it is cut short.
Label {
    elide: Text.ElideRight
    fontSizeMode: Text.HorizontalFit
    minimumPixelSize: Math.min(font.pixelSize, Math.max(Theme.sp(11), font.pixelSize * 0.7))
    Accessible.ignored: true
}
