import QtQuick
import QtQuick.Layouts
import ".."

Rectangle {
    Layout.fillWidth: true
    implicitHeight: Theme.hairline
    color: Theme.line
}
