import QtQuick
import QtQuick.Layouts

Label {
    Layout.fillWidth: true
    wrapMode: Text.Wrap
    verticalAlignment: Text.AlignTop
}
