from tests.phones.client import Phone


def walk(ui, _history):
    ui.app.phones.invite()
    yield "phones"
    phone = Phone(ui.view.shown["link"], ui.wait_until)
    with phone.socket:
        phone.sit(0)
        yield "phones-connected"
        ui.context.navigator.close()
        yield "table-with-phones"
        ui.app.phones.stop()
