import QtQuick
import ".."

Text {
    property string name
    property int size: Theme.sp(18)

    text: name ? Icons.glyphs[name] : ""
    textFormat: Text.PlainText
    color: Theme.ink
    font.family: Icons.family
    font.pixelSize: size
    horizontalAlignment: Text.AlignHCenter
    verticalAlignment: Text.AlignVCenter
    Accessible.ignored: true
}
