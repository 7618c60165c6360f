import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import ".."
import "../controls"

// The first start's offer of a name and an opponent. It takes no key until it is clicked or tabbed to.
Rectangle {
    id: welcome

    required property Model.Application app
    readonly property Model.FirstHints hints: app.table.hints

    signal done

    objectName: "welcome"
    implicitHeight: offers.implicitHeight + 2 * Theme.gapMedium
    radius: Theme.radiusLarge
    color: Theme.feltPanel
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Who is playing?")

    GridLayout {
        id: offers

        readonly property real spare: width - opponent.labelledWidth - others.labelledWidth - 2 * columnSpacing

        anchors.fill: parent
        anchors.margins: Theme.gapMedium
        columns: spare > field.implicitWidth || spare < 0 ? 3 : 2
        columnSpacing: Theme.gapSnug
        rowSpacing: Theme.gapSnug

        TextField {
            id: field
            objectName: "ownName"
            Layout.fillWidth: true
            Layout.columnSpan: offers.columns === 3 ? 1 : 2
            implicitWidth: Theme.sp(150)
            name: qsTr("Your name")
            placeholderText: name
            maximumLength: 40
            onEditingFinished: welcome.hints.giveName(text)
            Keys.onReturnPressed: welcome.done()
            Keys.onEnterPressed: welcome.done()
        }
        Button {
            id: opponent
            objectName: "addOpponent"
            Layout.fillWidth: offers.columns < 3
            iconOnly: offers.spare < 0
            enabled: welcome.hints.alone
            text: qsTr("Play the computer")
            glyph: enabled ? "bot" : "check"
            onFelt: true
            onClicked: {
                welcome.done();
                welcome.hints.addOpponent();
            }
        }
        Button {
            id: others
            Layout.fillWidth: offers.columns < 3
            iconOnly: offers.spare < 0
            text: qsTr("Play with friends")
            glyph: "users"
            onFelt: true
            onClicked: {
                welcome.done();
                welcome.app.navigator.open("new_game");
            }
        }
    }
}
