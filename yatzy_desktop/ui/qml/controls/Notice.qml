import QtQuick
import QtQuick.Layouts
import ".."

// A picture and a few words, where there is nothing else to show.
ColumnLayout {
    id: notice

    property string glyph
    property string title
    property string text
    property bool onFelt: false

    spacing: Theme.gap

    Rectangle {
        Layout.alignment: Qt.AlignHCenter
        implicitWidth: Theme.px(92)
        implicitHeight: implicitWidth
        radius: width / 2
        color: notice.onFelt ? Theme.feltPanel : Theme.tint

        Icon {
            anchors.centerIn: parent
            name: notice.glyph
            size: Theme.px(46)
            color: notice.onFelt ? Theme.feltGold : Theme.accent
        }
    }
    Paragraph {
        text: notice.title
        strong: true
        color: notice.onFelt ? Theme.feltInk : Theme.ink
        font.pixelSize: Theme.heading
        horizontalAlignment: Text.AlignHCenter
        Accessible.role: Accessible.Heading
    }
    Paragraph {
        visible: text !== ""
        text: notice.text
        color: notice.onFelt ? Theme.feltMuted : Theme.muted
        horizontalAlignment: Text.AlignHCenter
    }
}
