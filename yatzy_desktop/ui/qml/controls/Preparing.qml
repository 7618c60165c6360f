import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import ".."

// The progress of the solver's tables, while something waits for them.
ColumnLayout {
    id: preparing

    required property Model.Strategies strategies
    property bool onFelt: false

    spacing: Theme.gapSmall

    Paragraph {
        id: words
        text: qsTr("Working out perfect play for these rules. This happens only once.")
        color: preparing.onFelt ? Theme.feltMuted : Theme.muted
        font.pixelSize: Theme.small
        horizontalAlignment: Text.AlignHCenter
    }
    ProgressBar {
        Layout.alignment: Qt.AlignHCenter
        Layout.preferredWidth: Theme.px(240)
        value: preparing.strategies.progress
        onFelt: preparing.onFelt
        Accessible.name: words.text
    }
}
