pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import ".."
import "../controls"

// The first start's offers. It takes no key until it is clicked or tabbed to.
Rectangle {
    id: panel

    required property Model.Application app
    readonly property Model.Welcome welcome: app.welcome

    signal done

    component Offer: Button {
        Layout.fillWidth: true
        onFelt: true
        onClicked: panel.done()
    }

    objectName: "welcome"
    implicitHeight: offers.implicitHeight + 2 * Theme.gapMedium
    radius: Theme.radiusLarge
    color: Theme.feltPanel
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Who is playing?")

    GridLayout {
        id: offers

        // Two columns with their labels, or else a row of pictures under the name.
        readonly property bool labelled: width >= friends.labelledWidth + columnSpacing + Math.max(opponent.labelledWidth, realDice.labelledWidth)

        anchors.fill: parent
        anchors.margins: Theme.gapMedium
        columns: labelled ? 2 : 3
        columnSpacing: Theme.gapSnug
        rowSpacing: Theme.gapSnug

        TextField {
            id: field
            objectName: "ownName"
            Layout.fillWidth: true
            Layout.columnSpan: offers.labelled ? 1 : 3
            implicitWidth: friends.labelledWidth
            name: qsTr("Your name")
            placeholderText: name
            maximumLength: panel.welcome.longestName
            // Not a binding, which would tidy the name under the cursor when it is kept.
            Component.onCompleted: text = panel.welcome.name
            onTextEdited: panel.welcome.typeName(text)
            onEditingFinished: panel.welcome.keepName()
            Keys.onReturnPressed: panel.done()
            Keys.onEnterPressed: panel.done()
        }
        Offer {
            id: opponent
            objectName: "addOpponent"
            iconOnly: !offers.labelled
            enabled: panel.welcome.alone
            text: qsTr("Play the computer")
            glyph: enabled ? "bot" : "check"
            onClicked: panel.welcome.addOpponent()
        }
        Offer {
            id: friends
            objectName: "withFriends"
            iconOnly: !offers.labelled
            text: qsTr("Play with friends")
            glyph: "users"
            onClicked: panel.app.navigator.open("new_game", "friends")
        }
        Offer {
            id: realDice
            objectName: "withRealDice"
            iconOnly: !offers.labelled
            text: qsTr("Use real dice")
            glyph: "notebook-pen"
            onClicked: panel.app.navigator.open("new_game", "pad")
        }
    }
}
